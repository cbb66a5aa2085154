packages:
  - packages/*
  - apps/*
  - checks

ignoredBuiltDependencies:
  - esbuild

updateNotifier: false
