### What is said before the game has started, or after it has broken. These take no arguments.

startup_title = Dawson’s Kayles
startup_description = Knock down two neighbouring skittles. The last move wins. Play Dawson’s Kayles against a perfect computer, and learn how it wins.
startup_loading = Loading Dawson’s Kayles…
startup_no_javascript = This game needs JavaScript. Turn it on, then reload the page.
startup_no_webassembly = This game needs WebAssembly, which this browser has turned off or does not have.
startup_old_browser = This game needs a newer browser: Safari 16.4, Chrome 111, Firefox 121 or later.
startup_webassembly_failed = This game needs WebAssembly, which could not start here.
startup_panicked = Something went wrong in the game. Reload the page to play again.
startup_sorry = Sorry, something went wrong.
startup_carry_on = Carry on with this game
startup_not_loaded = The game could not be loaded. Check the connection, then reload the page.

## For programs, which always get the English

call_not_ready = The board is not ready yet. Await its `ready` promise first.
call_bad_format = The format must be “svg” or “png”.
call_no_picture = No board or graph is showing.
call_bad_options = The options must be an object.
