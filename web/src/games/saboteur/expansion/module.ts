import "../saboteur.css";

export { Table } from "../Table";
export { Rules } from "./Rules";
