#include <linepick/io/dxf/patch/grouping.hpp>

#include <linepick/io/dxf/writing/group_records.hpp>
#include <linepick/model/objects/objects.hpp>

namespace linepick::dxf {
namespace {

// Returns the groups of the blocks that the segment, or its ancestor, was read from, innermost
// first.
std::vector<ObjectId> block_groups_around(const Source& source, const Drawing& drawing,
                                          SegmentId id) {
  const SegmentId ancestor = provenance_of(drawing, id).ancestor;
  if (ancestor >= source.drawing.id_limit()) return {};
  std::vector<ObjectId> groups = groups_around(source.drawing, ancestor);
  std::erase_if(groups, [&](ObjectId group) { return source.map.contents->groups.has(group); });
  return groups;
}

class GroupPatcher {
 public:
  GroupPatcher(PatchedFile& file, const SavePlan& plan, RecordLinks& links, LossReport& losses)
      : file_(file), plan_(plan), drawing_(plan.drawing()), links_(links), losses_(losses) {}

  void patch(std::span<const WrittenEntity> written) {
    list_untouched_entities();
    for (const WrittenEntity& entity : written) add_member(entity.handle, groups_of(entity));

    // If none of the file's groups holds a segment, their ids may have been given to others.
    const std::span<const FileGroup> old = file_.contents.groups.all();
    const auto count = static_cast<ObjectId>(
        std::min<std::size_t>(old.size(), object_id_limit(plan_.source().drawing) - 1));
    pass_other_members_up(old.first(count));
    for (ObjectId id = 1; id <= count; ++id) {
      update(id, old[id - 1]);
      members_.erase(id);
    }
    add_new_groups();
  }

 private:
  std::vector<ObjectId> groups_of(const WrittenEntity& entity) const {
    std::vector<ObjectId> groups = groups_around(drawing_, entity.segment);
    if (!entity.is_an_insert) return groups;
    const std::size_t own = block_groups_around(plan_.source(), drawing_, entity.segment).size();
    return {groups.begin() + static_cast<std::ptrdiff_t>(std::min(own, groups.size())),
            groups.end()};
  }

  void add_member(std::uint64_t handle, std::span<const ObjectId> groups) {
    in_the_drawing_.insert(handle);
    for (const ObjectId group : groups) members_[group].push_back(handle);
  }

  // Only the entities that are or were in some GROUP are loaded.
  void list_untouched_entities() {
    const Source& source = plan_.source();
    for (PartIndex part = 0; part < source.map.parts.size(); ++part) {
      if (!plan_.is_untouched(part)) continue;
      const SegmentId first = source.map.parts[part].first();
      const bool is_a_reference = source.map.parts[part].kind() == SourcePart::Kind::reference;
      const std::vector<ObjectId> groups = groups_of({0, first, is_a_reference});
      const std::vector<ObjectId> old = groups_around(source.drawing, first);
      if (groups.empty() && (old.empty() || !file_.contents.groups.has(old.back()))) continue;
      for (ByteRange rest = source.map.parts[part].bytes(); rest.begin < rest.end;) {
        const CompoundEntity entity = load_entity(file_.syntax, rest.begin);
        if (rest.begin == source.map.parts[part].begin() || continues_a_part(entity.head))
          add_member(entity.head.handle(), groups);
        rest.begin = entity.range().end;
      }
    }
  }

  // A group is read back as inside another only if that lists all of its members, including those
  // that are not in the drawing.
  void pass_other_members_up(std::span<const FileGroup> old) {
    std::set<std::pair<ObjectId, std::uint64_t>> added;
    for (ObjectId id = 1; id <= old.size(); ++id) {
      if (!members_.contains(id)) continue;
      for (const std::uint64_t member : old[id - 1].members) {
        if (in_the_drawing_.contains(member) || file_.deleted_handles().contains(member)) continue;
        for (ObjectId outer = id; outer != no_object && added.emplace(outer, member).second;
             outer = object_with_id(drawing_, outer).parent) {
          if (members_.contains(outer)) members_[outer].push_back(member);
        }
      }
    }
  }

  void update(ObjectId id, const FileGroup& group) {
    EditableRecord record(file_.syntax, group.begin);
    if (object_with_id(drawing_, id).kind != Object::Kind::group) {
      file_.mark_deleted({record});
      return file_.patches.replace(record.range, "");
    }
    const HandleSet wanted(members_[id].begin(), members_[id].end());
    const std::size_t removed = std::erase_if(record.fields, [&](const Field& field) {
      const std::uint64_t member = field.code == 340 ? parse_handle(field.value) : 0;
      if (member == 0 || !in_the_drawing_.contains(member) || wanted.contains(member)) return false;
      links_.old_reactors[member].push_back(record.handle());
      return true;
    });
    const HandleSet listed(group.members.begin(), group.members.end());
    std::vector<Field> added;
    for (const std::uint64_t member : members_[id]) {
      if (member == 0 || listed.contains(member)) continue;
      added.push_back(file_.syntax.field(340, fmt::format("{:X}", member)));
      links_.new_reactors[member].push_back(record.handle());
    }
    if (removed == 0 && added.empty()) return;
    record.append(added);
    if (!record.has(340)) file_.mark_deleted({record});
    file_.patches.replace(record.range, record.has(340) ? record.bytes() : "");
  }

  // A group with no name of its own is listed in the dictionary as *A and a number.
  void add_new_groups() {
    losses_.add(Loss::groups, std::erase_if(members_, [this](const auto& group) {
                  return !file_.contents.group_dictionary ||
                         depth_of(group.first) > deepest_written_group ||
                         std::ranges::count(group.second, 0U) > 0;
                }));
    if (members_.empty()) return;
    EditableRecord dictionary(file_.syntax, *file_.contents.group_dictionary);
    std::set<std::string> names;
    for (const Field& field : dictionary.fields) names.insert(to_lower(trim(field.value)));

    std::string records;
    std::vector<Field> entries;
    for (std::size_t number = 1; const auto& group : members_) {
      while (!names.insert(fmt::format("*a{}", number)).second) ++number;
      EditableRecord record = file_.new_record("GROUP", dictionary.text(5));
      record.append(
          file_.syntax.fields([&](Output& out) { write_group_members(group.second, out); }));
      add_reactor(record, dictionary.handle());
      record.append_to(records);
      entries.push_back(file_.syntax.field(3, fmt::format("*A{}", number)));
      entries.push_back(file_.syntax.field(350, record.text(5)));
      for (const std::uint64_t member : group.second)
        links_.new_reactors[member].push_back(record.handle());
    }
    dictionary.append(entries);
    file_.patches.replace(dictionary.range, dictionary.bytes() + records);
  }

  std::size_t depth_of(ObjectId group) const {
    std::size_t depth = 0;
    for (; group != no_object; group = object_with_id(drawing_, group).parent)
      depth += object_with_id(drawing_, group).kind == Object::Kind::group ? 1U : 0U;
    return depth;
  }

  PatchedFile& file_;
  const SavePlan& plan_;
  const Drawing& drawing_;
  RecordLinks& links_;
  LossReport& losses_;
  std::map<ObjectId, std::vector<std::uint64_t>> members_;  // the handles in each group
  HandleSet in_the_drawing_;  // these entities are members only of the groups that list them above
};

}  // namespace

bool keeps_block_groups(const Source& source, const Drawing& drawing,
                        std::span<const SegmentId> ids) {
  std::map<ObjectId, ObjectId> successors;  // of each group that was read
  std::map<ObjectId, ObjectId> predecessors;
  std::optional<std::pair<ObjectId, ObjectId>> last;
  for (const SegmentId id : ids) {
    const std::pair innermost{group_around(source.drawing, provenance_of(drawing, id).ancestor),
                              group_around(drawing, id)};
    if (std::exchange(last, innermost) == innermost) continue;
    const std::vector<ObjectId> old = block_groups_around(source, drawing, id);
    const std::vector<ObjectId> now = groups_around(drawing, id);
    if (now.size() < old.size()) return false;
    for (std::size_t i = 0; i < old.size(); ++i) {
      // Only a copy has groups of its own, and those must correspond one to one.
      if (successors.try_emplace(old[i], now[i]).first->second != now[i] ||
          predecessors.try_emplace(now[i], old[i]).first->second != old[i] ||
          (now[i] != old[i] && !provenance_of(drawing, id).is_a_copy()))
        return false;
    }
  }
  return true;
}

bool keeps_block_groups(const Source& source, const Drawing& drawing, PartIndex part) {
  if (drawing.objects() == source.drawing.objects()) return true;
  std::vector<SegmentId> ids;
  const auto [first, last] = source.ids_of(part);
  for (auto id = static_cast<SegmentId>(first); id < last; ++id) {
    if (drawing.contains(id)) ids.push_back(id);
  }
  return keeps_block_groups(source, drawing, ids);
}

void patch_groups(PatchedFile& file, const SavePlan& plan, std::span<const WrittenEntity> written,
                  RecordLinks& links, LossReport& losses) {
  const Drawing& drawing = plan.drawing();
  if (drawing.objects() == nullptr ||
      (written.empty() && drawing.objects() == plan.source().drawing.objects()))
    return;
  GroupPatcher(file, plan, links, losses).patch(written);
}

}  // namespace linepick::dxf
