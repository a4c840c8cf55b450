app =
    .file = The file could not be used: { $causeText }
    .local-network-refused = Hopstone may not use the Wi-Fi network. In the system's settings, open Apps, Hopstone, Permissions, and allow Nearby devices. Games on this device work without it.
    .no-game = No game is open.
    .settings-not-saved = The settings apply for now, but could not be saved: { $causeText }
    .bad-request = That could not be done.
    .closed = The connection is down. Try again in a moment.

fileFault =
    .disk-full = the disk is full.
    .not-permitted = the system does not permit it.
    .not-found = the file or its folder is missing.
    .too-large = it is over { $most_mb } MB.
    .interrupted = another file came in between. Try again.
    .other = the system could not read or write it.
