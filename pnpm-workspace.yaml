packages:
  - packages/*
  - services/*

allowBuilds:
  esbuild: true
  msgpackr-extract: false
  protobufjs: false

# Every package's tests use @offprint/testing, which itself opens a database.
ignoreWorkspaceCycles: true
