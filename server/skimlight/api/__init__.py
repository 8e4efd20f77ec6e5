"""The HTTP door: the Flask app, the rule on who may call, and the server that runs them."""
