name: 3D reconstruction
group: Vision and robotics
description: >-
  Recovering scenes from images: Gaussian splatting, radiance fields and feed-forward geometry.
phrases:
  - Gaussian splatting
  - 3D reconstruction
  - novel view synthesis
  - neural radiance field
  - 3DGS
  - 4D reconstruction
  - structure-from-motion
  - VGGT
