name: Medical imaging
group: Applications
description: >-
  Learning from scans and slides: radiology, pathology, ultrasound and surgery.
translations:
  zh-CN:
    name: 医学影像
    group: 应用
    description: 从影像与切片中学习：放射、病理、超声与手术。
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
