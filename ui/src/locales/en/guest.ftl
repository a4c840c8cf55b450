welcome = Come and play
about = Nothing to install. Just tell the others who you are.
name = Your name
enter = Come in
here = You are here as { $name }.
waiting = Waiting for the host. Check that you are still on its Wi-Fi.
goodbye = Disconnected
again = Connect again
