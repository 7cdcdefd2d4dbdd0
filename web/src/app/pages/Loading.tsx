import { t } from "../i18n";

export function Loading() {
  return <p class="loading">{t("loading")}</p>;
}
