decoy: The lamp burns steadily.
