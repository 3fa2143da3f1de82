name: Time series
group: Applications
description: >-
  Forecasting, anomaly detection and foundation models for time series.
phrases:
  - time series forecasting
  - time series foundation model
  - multivariate time series
  - time series anomaly detection
  - time series classification
  - probabilistic forecasting
  - load forecasting
