"""A preview on this computer. It builds again at each save, and shows any problems in the page."""
