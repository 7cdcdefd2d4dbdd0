import "./campo.css";

export { Rules } from "./Rules";
export { Table } from "./Table";
