title = Can’t see the room?
allWell = Nothing is wrong on this device, as far as it can tell.
noNetwork = This device is on no network. Turn on Wi-Fi.
noDiscovery = This device cannot search by itself. Joining by address still works.
blocked = { $address } announces itself but does not answer. Its firewall may be blocking Hopstone.
at = { $address }: { $problem }
cures = What usually helps

cureSameWifi =
    .title = Use the same Wi-Fi
    .detail = Compare the addresses on both devices: they usually differ only in the last number. Turn off any VPN.

cureAddress =
    .title = Type the address
    .detail = Some routers drop the announcements. Type the address shown in the host’s room; Hopstone remembers that host.

cureFirewall =
    .title = Let Hopstone through
    .detail = Allow it in the host’s firewall, for private networks. On phones and Macs, allow it to use the local network.

cureHotspot =
    .title = Try a hotspot
    .detail = Guest, hotel and school networks often keep devices apart. A phone’s hotspot works, even without mobile data.

device = This device
port = Port
notListening = Opens when you host, or are visible
cannotListen = Could not be opened
noDiscoveryOn = { $name }: discovery does not work here
discovery = Discovery (mDNS)
hosts = Other devices
noHosts = None heard or remembered.
connected = Connected
trying = Trying…
announced = Announced
remembered = Typed or remembered

mdns =
    .disabled = Turned off by --no-mdns
    .idle = Resting
    .failed = Failed

mdnsWork =
    .browsing = Searching
    .announcing = Announcing
    .neither = On
