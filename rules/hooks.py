from web.hooks import Hook

# Once a game has been installed, or installed again.
installed = Hook[[], None]()
