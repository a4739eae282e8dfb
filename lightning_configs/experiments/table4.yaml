title: "Table 4: ablations, on val"
rows:
  - {name: GT, recipes: [sgmac.yaml, gt.yaml], published: 94.5}
  - {name: "GT, no relations", recipes: [sgmac.yaml, no_relations.yaml], published: 85.1}
  - {name: "GT, no attributes", recipes: [sgmac.yaml, no_attributes.yaml], published: 85.1}
  - {name: Noisy, recipes: [sgmac.yaml, noisy.yaml], published: 52.9}
  - {name: "Noisy, no relations", recipes: [sgmac.yaml, noisy.yaml, no_relations.yaml], published: 53.2}
  - {name: "Noisy, no attributes", recipes: [sgmac.yaml, noisy.yaml, no_attributes.yaml], published: 53.0}
