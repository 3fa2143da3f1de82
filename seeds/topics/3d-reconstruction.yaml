name: 3D reconstruction
group: Vision and robotics
description: >-
  Recovering scenes from images: Gaussian splatting, radiance fields and feed-forward geometry.
translations:
  zh-CN:
    name: 三维重建
    group: 视觉与机器人
    description: 从图像恢复场景：高斯泼溅、辐射场与前馈式几何重建。
phrases:
  - Gaussian splatting
  - 3D reconstruction
  - novel view synthesis
  - neural radiance field
  - 3DGS
  - 4D reconstruction
  - structure-from-motion
  - VGGT
