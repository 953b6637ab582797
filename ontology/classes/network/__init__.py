"""Goods that flow from suppliers, through sites, to customers."""
