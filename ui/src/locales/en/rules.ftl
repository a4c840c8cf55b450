rules = Rules
house = House rule
houseMeans = A house rule settles a detail on which published rules are silent or disagree.
