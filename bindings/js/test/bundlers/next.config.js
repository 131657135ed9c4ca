export default {
  // By default a build asks the network whether Next needs upgrading.
  experimental: { agentUpgrade: false, cpus: 1, webpackBuildWorker: false },
  // These only save the test's time.
  webpack: (config) => ({ ...config, cache: false, optimization: { ...config.optimization, minimize: false } }),
};
