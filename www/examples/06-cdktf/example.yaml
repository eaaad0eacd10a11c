title: A cdktf stack, before any plan
topic: cdktf
blurb: What cdktf synth writes is read with its variables. Findings name the construct.
try: Give the parameter admin_range the value 10.0.0.0/8.
expect:
  - pass ssh-closed aws_vpc_security_group_ingress_rule.web_https
  - fail ssh-closed aws_vpc_security_group_ingress_rule.web_ssh
