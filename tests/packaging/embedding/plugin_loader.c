#include <dlfcn.h>
#include <stdio.h>

int main(int argc, char **argv) {
    void *plugin = dlopen(argv[argc - 1], RTLD_NOW);
    if (!plugin) {
        fprintf(stderr, "%s\n", dlerror());
        return 1;
    }
    int (*play)(void) = (int (*)(void))dlsym(plugin, "plugin_play");
    return !play() || dlclose(plugin);
}
