/* The stack is at the bottom of the RAM, so an overflow runs into no data, only into a fault. */
MEMORY {
    BOOT2 : ORIGIN = 0x10000000, LENGTH = 0x100
    FLASH : ORIGIN = 0x10000100, LENGTH = 1792K - 0x100
    STACK : ORIGIN = 0x20000000, LENGTH = 72K
    RAM   : ORIGIN = 0x20000000 + LENGTH(STACK), LENGTH = 264K - LENGTH(STACK)
}

_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);
