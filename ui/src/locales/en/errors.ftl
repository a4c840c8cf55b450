app =
    .file = The file could not be used.
    .local-network-refused = Hopstone may not use the Wi-Fi network. In the system's settings, open Apps, Hopstone, Permissions, and allow Nearby devices. Games on this device work without it.
    .no-game = No game is open.
    .settings-not-saved = The settings apply for now, but could not be saved.
    .bad-request = That could not be done.
    .closed = The connection is down. Try again in a moment.
