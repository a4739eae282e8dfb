title: "Two readers of one graph encoding, on val with true graphs"
rows:
  - {name: SGMAC, recipes: [sgmac.yaml, gt.yaml], published: 94.5}
  - {name: SGATT, recipes: [sgatt.yaml], after: SGMAC, published: 66.4}
