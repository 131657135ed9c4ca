#include <stdio.h>

#include "../drive.h"

int main(void) {
    if (!plays_a_drive()) return 1;
    puts("played");
    return 0;
}
