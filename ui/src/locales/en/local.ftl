leaveTitle = Leave this game?
leaveBody = It will wait for you on the home screen.
leave = Leave
stay = Keep playing
