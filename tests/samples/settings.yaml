mythfire: settings 1
ui_scale: 150%
animation: fast
