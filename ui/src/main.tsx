import { render } from "preact";

render(<h1>Hopstone</h1>, document.body);
