title: "The captioner's sweep (figure 4): three sizes by three rates. The paper gives curves and no figures"
metric: val/loss
report: true
rows:
  - {name: "ResNet-18, 1e-2", recipes: [captioner.yaml, resnet18.yaml, sweep.yaml], fit: {model.lr: 1.0e-2}}
  - {name: "ResNet-18, 1e-3", recipes: [captioner.yaml, resnet18.yaml, sweep.yaml], fit: {model.lr: 1.0e-3}}
  - {name: "ResNet-18, 1e-4", recipes: [captioner.yaml, resnet18.yaml, sweep.yaml], fit: {model.lr: 1.0e-4}}
  - {name: "ResNet-50, 1e-2", recipes: [captioner.yaml, resnet50.yaml, sweep.yaml], fit: {model.lr: 1.0e-2}}
  - {name: "ResNet-50, 1e-3", recipes: [captioner.yaml, resnet50.yaml, sweep.yaml], fit: {model.lr: 1.0e-3}}
  - {name: "ResNet-50, 1e-4", recipes: [captioner.yaml, resnet50.yaml, sweep.yaml], fit: {model.lr: 1.0e-4}}
  - {name: "ResNet-101, 1e-2", recipes: [captioner.yaml, resnet101.yaml, sweep.yaml], fit: {model.lr: 1.0e-2}}
  - {name: "ResNet-101, 1e-3", recipes: [captioner.yaml, resnet101.yaml, sweep.yaml], fit: {model.lr: 1.0e-3}}
  - {name: "ResNet-101, 1e-4", recipes: [captioner.yaml, resnet101.yaml, sweep.yaml], fit: {model.lr: 1.0e-4}}
