"""The site: settings, routes, the server and the `woa` command."""
