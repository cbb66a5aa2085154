packages:
  - packages/*
  - apps/*
  - checks
  - examples

ignoredBuiltDependencies:
  - esbuild

updateNotifier: false
