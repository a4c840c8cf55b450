//! Play over the local network: host, client, discovery and browser guests.
