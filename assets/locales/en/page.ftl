## The page around the game. `web/tools/assemble.js` reads these, so each is one line without arguments.

title = Nightmaze
page-motto = Find each other before they find you.
page-loading = Loading
page-text-field = Text
page-try-again = Try again
page-no-download = The game could not be downloaded. Check your connection, and try again.
page-no-webgl = Nightmaze needs WebGL2, which this browser lacks or has turned off.
page-too-old = This browser is too old for Nightmaze, or has turned WebAssembly off.
page-fault = Nightmaze has stopped because of an error. Your saved stars and levels are safe.
page-graphics-lost = The browser has stopped the game's graphics. Your saved stars and levels are safe.
page-no-font = The font for Chinese could not be downloaded. Check your connection, and try again.
page-copy-again = This is not copied yet, because the browser wants one more tap or click.
page-copy-by-hand = The browser would not let the game copy this. Select it, and copy it yourself.
page-share-again = This is not sent yet, because the browser wants one more tap.
page-paste-here = Paste a link, a level or some moves into this field.
page-pick-file = The browser wants one more tap or click before it shows your files.
page-copy = Copy
page-share = Share…
page-done = Done
page-choose-file = Choose a file…
page-close = Close
page-too-large = That file is too large to be a level, a pack or exported data.
