// A page with nothing but a table of numbers, whose opened rows are only listed.
import { render } from "preact";
import { Table } from "../../../client/src/ui/table";
import "../../../client/src/ui/theme.css";

window.opened = [];
window.show = (count, rowHeight) =>
  render(
    <div style={{ display: "grid", height: "100vh" }}>
      <Table
        id="numbers"
        label="Numbers"
        columns={[{ heading: "Number", cell: ({ index }) => index }]}
        count={count}
        rowAt={(index) => ({ index })}
        rowHeight={rowHeight}
        onRange={(start, end) => (window.range = [start, end])}
        onOpen={({ index }) => window.opened.push(index)}
      />
    </div>,
    document.body,
  );
