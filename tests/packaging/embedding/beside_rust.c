#include "../drive.h"

int other_catches_a_panic(void);

int main(void) {
    return !(plays_a_drive() && other_catches_a_panic() && plays_a_drive());
}
