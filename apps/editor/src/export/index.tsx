import { PackageOpen } from 'lucide-react';
import type { Feature } from '../model';
import { ExportDialog } from './export-dialog';
import { exportChoicesOf } from './exporting';

export const exportFeature: Feature = {
  actions: [
    {
      id: 'file.export',
      title: 'Export Game…',
      icon: PackageOpen,
      menu: 'Scene',
      group: 'project',
      async run(editor) {
        const first = await exportChoicesOf(editor);
        editor.showDialog((props) => <ExportDialog {...props} first={first} />);
      },
    },
  ],
};
