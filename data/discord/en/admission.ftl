server-not-allowed = This bot's host has limited it to certain servers, so it cannot be played here. You can still reach your data with `/privacy export` and `/privacy forget`.
