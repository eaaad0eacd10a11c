// pulumi preview --policy-pack examples/pulumi
const { join } = require("node:path");
const { PolicyPack } = require("@pulumi/policy");
const { bylawPolicies } = require("bylaw/pulumi");

new PolicyPack("bylaw-example", {
  policies: bylawPolicies({ packs: ["recommended"], policies: [join(__dirname, "policies")] }),
});
