name: Medical imaging
group: Applications
description: >-
  Learning from scans and slides: radiology, pathology, ultrasound and surgery.
phrases:
  - medical image
  - medical imaging
  - MRI
  - computed tomography
  - whole-slide image
  - chest X-ray
  - radiology report generation
  - ultrasound
  - histopathology
