import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { buttonClass } from "@/app/_ui/button-class";
import { CopyBox } from "@/app/_ui/copy-box";
import { Dialog } from "@/app/_ui/dialog";
import { OpenPracticeLink } from "@/app/_ui/open-practice-link";
import { shareLinks } from "@/lib/review/share-links";

const SERVICES = ["classroom", "teams"] as const;

interface Props {
  setId: string;
  url: string;
  title: string;
  onClose: () => void;
  children: ReactNode;
}

export function PracticeLinkDialog({ setId, url, title, onClose, children }: Props): ReactNode {
  const { t } = useTranslation("classes");
  const links = shareLinks(url, title);
  return (
    <Dialog title={t("share.title")} onClose={onClose}>
      <p>{t("share.detail")}</p>
      {children}
      <div className="flex flex-wrap gap-2">
        {SERVICES.map((service) => (
          <a key={service} href={links[service]} target="_blank" rel="noreferrer" className={buttonClass({})}>
            <ExternalLink aria-hidden />
            {t(`share.${service}`)}
          </a>
        ))}
      </div>
      <CopyBox label={t("share.link")} rows={2} text={url} />
      <OpenPracticeLink setId={setId} title={title} />
    </Dialog>
  );
}
