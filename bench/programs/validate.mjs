// usage: validate.mjs TEMPLATE
import { requirePeer } from "./packages.mjs";

const { CompositeEngine, TemplateFile } = requirePeer("@aws/cloudformation-validate");
console.log(JSON.stringify(new CompositeEngine().validateTemplate(new TemplateFile(process.argv[2]))));
