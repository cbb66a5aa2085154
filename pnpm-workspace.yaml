packages:
  - packages/*
  - apps/*
  - checks
  - examples

ignoredBuiltDependencies:
  - core-js
  - esbuild

updateNotifier: false
