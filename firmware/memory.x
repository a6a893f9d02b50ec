/* The stack is at the bottom of the RAM, so an overflow runs into no data, only into a fault. */
MEMORY {
    BOOT2 : ORIGIN = 0x10000000, LENGTH = 0x100
    FLASH : ORIGIN = 0x10000100, LENGTH = 1792K - 0x100
    STACK : ORIGIN = 0x20000000, LENGTH = 82K
    RAM   : ORIGIN = 0x20000000 + LENGTH(STACK), LENGTH = 264K - LENGTH(STACK)
}

_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);

/* The flash has a cache of 16 KiB, which the search would outrun. Its inner
   loops and tables are copied to RAM with the other data. What a search still needs from flash, one
   form of `open::expand` and one table at a time, fits in the cache.

   Paths are spelt out without gaps, since in the newer mangling, which a build from the sources of
   `core` uses, a name also holds its generic arguments. */
SECTIONS {
    .hot : ALIGN(4) {
        *(.text.*huarong_core6search5slots* .text.*huarong_core6search5batch*)
        *(.text.*huarong_core6search8contours* .text.*huarong_core6search4tree*)
        *(.text.*huarong_core6search5prune* .text.*huarong_core6search5sweep*)
        *(.text.*huarong_core6search7colours* .text.*MixRanking*unranker* .text.*MixRanking*4rank1*)
        *(.text.*huarong_core7klotski10two_blanks12expand_moves*)
        *(.text.*huarong_core7klotski10two_blanks6halves14mirrored_aside*)
        *(.text.*huarong_core7klotski4open11lower_bound*)
        *(.rodata.*klotski*two_blanks* .rodata.*klotski*subset* .rodata.*klotski*squeeze*)
        *(.rodata.*klotski*open* .rodata.*klotski*moves* .rodata.*klotski*corridor*)
        *(.rodata.*pattern*TWO_MOVE* .rodata.*pattern*THREE_MOVE*)
        *(.rodata.*pattern*COVERS* .rodata.*pattern*TABLES*)
        . = ALIGN(4);
    } > RAM AT > FLASH
} INSERT AFTER .data;

/* One loop copies .data and .hot, so they must lie alike in flash and in RAM. */
SECTIONS {
    .padding : { BYTE(0); . = ALIGN(16); } > FLASH
} INSERT AFTER .rodata;
ASSERT(LOADADDR(.hot) - LOADADDR(.data) == ADDR(.hot) - ADDR(.data), ".hot is out of step with .data");
