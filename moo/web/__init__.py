"""Help pages and the browser client, on the same reactor as telnet."""
