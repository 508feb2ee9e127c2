packages:
  - apps/*
  - packages/*
  - bench

allowBuilds:
  esbuild: true

catalog:
  "@types/node": ^20.19.0
  fast-check: 4.11.1
  tsx: 4.23.18
  typescript: 7.1.2
  vitest: 4.1.12
