rules = 规则
house = 自定规则
houseMeans = “自定规则”表示通行规则对其中的细节没有规定或说法不一，由本应用约定。
