name: Time series
group: Applications
description: >-
  Forecasting, anomaly detection and foundation models for time series.
translations:
  zh-CN:
    name: 时间序列
    group: 应用
    description: 时间序列的预测、异常检测与基础模型。
phrases:
  - time series forecasting
  - time series foundation model
  - multivariate time series
  - time series anomaly detection
  - time series classification
  - probabilistic forecasting
  - load forecasting
