export default {
  // Relative, so that the built files work from any folder.
  base: "./",
  // three.js is most of it.
  build: { chunkSizeWarningLimit: 800 },
  worker: { format: "es" },
  server: { fs: { allow: [".", "../bindings/js/dist"] } },
};
