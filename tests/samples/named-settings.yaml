mythfire: settings 1
west_name: Hector
east_name: 'No'
advice: 'off'
series: 'on'
tables: house-rules.yaml
author: 'Ἕκτωρ: b'
