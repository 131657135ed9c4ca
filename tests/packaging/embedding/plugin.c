#include "../drive.h"

int plugin_play(void) {
    return plays_a_drive();
}
