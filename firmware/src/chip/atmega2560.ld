/* Added to the linker's own script. Nothing else would notice an image that had outgrown these. */
ASSERT(__ctors_start <= 0x10000, "the constants are out of the reach of lpm");
ASSERT(__data_load_end <= 0x1e000, "the image ends too far past the room for games to sum itself");
