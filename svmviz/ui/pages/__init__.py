"""One module per page. Each has `OPTIONS`, its fields in the link, and `show(visit)`."""
